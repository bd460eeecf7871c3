"""The steps around a language model, as a service. The caller plays the model."""

import asyncio

from hostkit import serve
from langchain_core import messages, output_parsers, prompts
from langchain_core.documents import Document
from langchain_core.example_selectors import LengthBasedExampleSelector
from langchain_core.load import dumpd
from langchain_core.runnables import RunnableLambda, RunnableParallel
from langchain_core.utils.html import extract_sub_links
from langchain_core.utils.json_schema import dereference_refs

EXAMPLE = prompts.PromptTemplate.from_template("{word}: {opposite}")
PROMPTS = {
    "summary": prompts.PromptTemplate.from_template("Summarise in {words} words: {text}"),
    "support": prompts.ChatPromptTemplate.from_messages([("system", "You support {product}."), ("human", "{question}")]),
    "opposite": prompts.FewShotPromptTemplate(
        example_selector=LengthBasedExampleSelector(
            examples=[{"word": "hot", "opposite": "cold"}, {"word": "up", "opposite": "down"}], example_prompt=EXAMPLE
        ),
        example_prompt=EXAMPLE,
        suffix="{word}:",
        input_variables=["word"],
    ),
}
PARSERS = {
    "text": output_parsers.StrOutputParser(),
    "list": output_parsers.CommaSeparatedListOutputParser(),
    "xml": output_parsers.XMLOutputParser(),
    "json": output_parsers.JsonOutputParser(),
    "markdown-list": output_parsers.MarkdownListOutputParser(),
    "numbered-list": output_parsers.NumberedListOutputParser(),
}


def invoke(step, value, asynchronous):
    return asyncio.run(step.ainvoke(value)) if asynchronous else step.invoke(value)


def prompt(name, values, asynchronous=False):
    return invoke(PROMPTS[name], values, asynchronous).to_string()


def export_prompt(name):
    return dumpd(PROMPTS[name])


def transcript(turns):
    return messages.get_buffer_string(messages.convert_to_messages([tuple(turn) for turn in turns]))


def cite(text, source):
    template = prompts.PromptTemplate.from_template("{page_content} [{source}]")
    return prompts.format_document(Document(page_content=text, metadata={"source": source}), template)


def reply(format, text, asynchronous=False):
    return invoke(PARSERS[format], text, asynchronous)


def stream(format, chunks, asynchronous=False):
    async def source():
        for chunk in chunks:
            yield chunk

    async def collect():
        return [part async for part in PARSERS[format].atransform(source())]

    return asyncio.run(collect()) if asynchronous else list(PARSERS[format].transform(iter(chunks)))


def measure(texts, asynchronous=False):
    step = RunnableParallel(letters=RunnableLambda(lambda text: len(text)), words=lambda text: len(text.split()))
    return asyncio.run(step.abatch(texts)) if asynchronous else step.batch(texts)


def links(page, address):
    return sorted(extract_sub_links(page, address))


def tool_schema(schema):
    return dereference_refs(schema)


serve(prompt, export_prompt, transcript, cite, reply, stream, measure, links, tool_schema)
