/**
 * Replies in each provider's own shape, written apart from the gateway's writers so that each checks the other.
 * Every reply counts 1,000 prompt tokens, 800 of them cached. One with a tool call carries signed reasoning.
 */

export const SIGNATURE = "c2lnbmVkLXRob3VnaHQ=";
const named = (type, fields = {}) => ({ event: type, data: { type, ...fields } });
const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

function chat({ text = "", call, output = 0, uncounted }) {
  const head = { id: "chatcmpl-mock", created: 1, model: "mock" };
  const counts = { prompt_tokens: 1000, completion_tokens: output, total_tokens: 1000 + output };
  const usage = uncounted ? undefined : { ...counts, prompt_tokens_details: { cached_tokens: 800 } };
  const finish = call ? "tool_calls" : "stop";
  const toolCall = (args) => ({ id: "call_mock", type: "function", function: { name: call.name, arguments: args } });
  const chunk = (delta, finish_reason = null) => ({ data: { ...head, choices: [{ index: 0, delta, finish_reason }] } });
  const args = JSON.stringify(call?.input);
  const thought = call && { reasoning_content: SIGNATURE };
  const message = { role: "assistant", content: text, ...thought, tool_calls: call && [toolCall(args)] };
  return {
    whole: { ...head, choices: [{ index: 0, message, finish_reason: finish }], usage },
    events: [
      chunk({ role: "assistant", ...thought }),
      ...(text ? halves(text).map((content) => chunk({ content })) : []),
      ...(call ? [chunk({ tool_calls: [{ index: 0, ...toolCall("") }] })] : []),
      ...(call ? halves(args) : []).map((piece) =>
        chunk({ tool_calls: [{ index: 0, function: { arguments: piece } }] }),
      ),
      chunk({}, finish),
      { data: { ...head, choices: [], usage } },
      { data: "[DONE]" },
    ],
  };
}

function responses({ text, call, output = 0 }) {
  const part = { type: "output_text", text, annotations: [] };
  const items = call
    ? [
        { type: "reasoning", id: "rs_mock", summary: [], encrypted_content: SIGNATURE },
        {
          type: "function_call",
          id: "fc_mock",
          call_id: "call_mock",
          status: "completed",
          name: call.name,
          arguments: JSON.stringify(call.input),
        },
      ]
    : [{ type: "message", id: "msg_mock", role: "assistant", status: "completed", content: [part] }];
  const head = { id: "resp_mock", object: "response", created_at: 1, model: "mock", error: null };
  const usage = { input_tokens: 1000, input_tokens_details: { cached_tokens: 800 }, output_tokens: output };
  const whole = { ...head, status: "completed", output: items, usage };
  function eventsOf(item, output_index) {
    const place = { item_id: item.id, output_index, content_index: 0 };
    const done = named("response.output_item.done", { output_index, item });
    if (item.type !== "message") return [named("response.output_item.added", { output_index, item }), done];
    return [
      named("response.output_item.added", { output_index, item: { ...item, content: [] } }),
      named("response.content_part.added", { ...place, part: { ...part, text: "" } }),
      ...halves(text).map((delta) => named("response.output_text.delta", { ...place, delta })),
      done,
    ];
  }
  return {
    whole,
    events: [
      named("response.created", { response: { ...head, status: "in_progress", output: [] } }),
      ...items.flatMap(eventsOf),
      named("response.completed", { response: whole }),
    ],
  };
}

function messages({ text, call, output = 0 }) {
  const content = call
    ? [
        { type: "thinking", thinking: "Let me see.", signature: SIGNATURE },
        { type: "tool_use", id: "toolu_mock", ...call },
      ]
    : [{ type: "text", text }];
  const head = { id: "msg_mock", type: "message", role: "assistant", model: "mock" };
  const usage = { input_tokens: 200, cache_read_input_tokens: 800, output_tokens: 0 };
  const stop_reason = call ? "tool_use" : "end_turn";
  const pieces = {
    text: () => [{ text: "" }, halves(text).map((piece) => ({ type: "text_delta", text: piece }))],
    thinking: ({ thinking, signature }) => [
      { thinking: "", signature: "" },
      [
        { type: "thinking_delta", thinking },
        { type: "signature_delta", signature },
      ],
    ],
    tool_use: ({ input }) => [
      { input: {} },
      halves(JSON.stringify(input)).map((partial_json) => ({ type: "input_json_delta", partial_json })),
    ],
  };
  return {
    whole: { ...head, content, stop_reason, usage: { ...usage, output_tokens: output } },
    events: [
      named("message_start", { message: { ...head, content: [], usage } }),
      ...content.flatMap((block, index) => {
        const [empty, deltas] = pieces[block.type](block);
        return [
          named("content_block_start", { index, content_block: { ...block, ...empty } }),
          ...deltas.map((delta) => named("content_block_delta", { index, delta })),
          named("content_block_stop", { index }),
        ];
      }),
      named("message_delta", { delta: { stop_reason }, usage: { output_tokens: output } }),
      named("message_stop"),
    ],
  };
}

function gemini({ text, call, output = 0 }) {
  const parts = call
    ? [{ functionCall: { name: call.name, args: call.input }, thoughtSignature: SIGNATURE }]
    : halves(text).map((piece) => ({ text: piece }));
  const usageMetadata = { promptTokenCount: 1000, cachedContentTokenCount: 800, candidatesTokenCount: output };
  const payload = (some, finishReason) => ({
    candidates: [{ content: { role: "model", parts: some }, finishReason }],
    usageMetadata,
  });
  return {
    whole: payload(parts, "STOP"),
    events: parts.map((part, index) => ({ data: payload([part], index === parts.length - 1 ? "STOP" : undefined) })),
  };
}

export const replies = { chat, responses, messages, gemini };
