import asyncio

from hostkit import serve
from langchain_core import output_parsers

parsers = {
    "json": output_parsers.JsonOutputParser(),
    "list": output_parsers.CommaSeparatedListOutputParser(),
    "markdown-list": output_parsers.MarkdownListOutputParser(),
    "numbered-list": output_parsers.NumberedListOutputParser(),
    "xml": output_parsers.XMLOutputParser(),
}


def formats():
    return {name: parser.get_format_instructions() for name, parser in parsers.items()}


def parse(format, text):
    return parsers[format].parse(text)


def stream(format, chunks):
    return list(parsers[format].transform(iter(chunks)))


def stream_async(format, chunks):
    async def source():
        for chunk in chunks:
            yield chunk

    async def collect():
        return [part async for part in parsers[format].atransform(source())]

    return asyncio.run(collect())


serve(formats, parse, stream, stream_async)
