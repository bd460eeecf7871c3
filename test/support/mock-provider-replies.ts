/**
 * Replies in each provider's own shape, written apart from the gateway's writers so that each checks the other.
 * Every reply counts 1,000 prompt tokens, 800 of them cached. One with a tool call carries signed reasoning.
 * A plan may give its own `prompt` count, `finish` reason, served `model` and `signature`, and `thinks` without a call.
 */

export const SIGNATURE = "c2lnbmVkLXRob3VnaHQ=";
const named = (type, fields = {}) => ({ event: type, data: { type, ...fields } });
const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

const argumentsOf = (call) => call.broken ?? JSON.stringify(call.input);

/** `thought` holds the fields of a whole message, and `thoughts` those of each piece of a streamed one. */
function chat({ text = "", call, output = 0, uncounted, model, prompt = 1000, ...plan }) {
  const head = { id: "chatcmpl-mock", created: 1, model };
  const counts = { prompt_tokens: prompt, completion_tokens: output, total_tokens: prompt + output };
  const usage = uncounted ? undefined : { ...counts, prompt_tokens_details: { cached_tokens: 800 } };
  const { finish = call ? "tool_calls" : "stop", thought = call && { reasoning_content: SIGNATURE } } = plan;
  const toolCall = (args) => ({
    id: call.id ?? "call_mock",
    type: "function",
    function: { name: call.name, arguments: args },
  });
  const chunk = (delta, finish_reason = null) => ({ data: { ...head, choices: [{ index: 0, delta, finish_reason }] } });
  const args = call && argumentsOf(call);
  const message = { role: "assistant", content: text, ...thought, tool_calls: call && [toolCall(args)] };
  return {
    whole: { ...head, choices: [{ index: 0, message, finish_reason: finish }], usage },
    events: [
      ...(plan.thoughts ?? [thought]).map((piece) => chunk({ role: "assistant", ...piece })),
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

function responses({ text, call, output = 0, model, prompt = 1000, finish, thinks = call, signature = SIGNATURE }) {
  const part = { type: "output_text", text, annotations: [] };
  const reasoning = { type: "reasoning", id: "rs_mock", summary: [], encrypted_content: signature };
  const said = call
    ? [
        {
          id: "fc_mock",
          call_id: call.id ?? "call_mock",
          status: "completed",
          name: call.name,
          ...(typeof call.input === "string"
            ? { type: "custom_tool_call", input: call.input }
            : { type: "function_call", arguments: argumentsOf(call) }),
        },
      ]
    : [{ type: "message", id: "msg_mock", role: "assistant", status: "completed", content: [part] }];
  const items = thinks ? [reasoning, ...said] : said;
  const head = { id: "resp_mock", object: "response", created_at: 1, model, error: null };
  const usage = {
    input_tokens: prompt,
    input_tokens_details: { cached_tokens: 800 },
    output_tokens: output,
    total_tokens: prompt + output,
  };
  const ending = finish ? { status: "incomplete", incomplete_details: { reason: finish } } : { status: "completed" };
  const whole = { ...head, ...ending, output: items, usage };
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
      named(`response.${whole.status}`, { response: whole }),
    ],
  };
}

function messages({ text, call, output = 0, model, prompt = 1000, finish, thinks = call, signature = SIGNATURE }) {
  const content = [
    ...(thinks ? [{ type: "thinking", thinking: "Let me see.", signature }] : []),
    call ? { type: "tool_use", id: "toolu_mock", ...call } : { type: "text", text },
  ];
  const head = { id: "msg_mock", type: "message", role: "assistant", model };
  const usage = { input_tokens: prompt - 800, cache_read_input_tokens: 800, output_tokens: 0 };
  const stop_reason = finish ?? (call ? "tool_use" : "end_turn");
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

function gemini({ text, call, output = 0, model, prompt = 1000, finish = "STOP", signature = SIGNATURE }) {
  const parts = call
    ? [{ functionCall: { name: call.name, args: call.input }, thoughtSignature: signature }]
    : halves(text).map((piece) => ({ text: piece }));
  const usageMetadata = { promptTokenCount: prompt, cachedContentTokenCount: 800, candidatesTokenCount: output };
  const payload = (some, finishReason) => ({
    candidates: [{ content: { role: "model", parts: some }, finishReason }],
    usageMetadata,
    modelVersion: model,
  });
  return {
    whole: payload(parts, finish),
    events: parts.map((part, index) => ({ data: payload([part], index === parts.length - 1 ? finish : undefined) })),
  };
}

export const replies = { chat, responses, messages, gemini };
