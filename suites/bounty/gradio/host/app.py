"""A team's workbench: small tools for text, data and pictures."""

import csv
from collections import Counter
from pathlib import Path

import gradio as gr
from PIL import ImageOps


def count(text, least):
    words = [word for word in text.lower().split() if len(word) >= least]
    return len(words), {word: times / len(words) for word, times in Counter(words).items()}


def restyle(text, style):
    return {"upper": text.upper(), "lower": text.lower(), "title": text.title()}[style]


def chat(message, history):
    history = [*history, [message, f"Noted, as number {len(history) + 1}."]]
    return history, history


def totals(rows):
    sums = Counter()
    for item, amount in rows:
        sums[item] += float(amount)
    return [[item, sums[item]] for item in sorted(sums)]


def show(text):
    return text.strip()


def records(text):
    return list(csv.DictReader(text.splitlines()))


def invert(picture):
    return ImageOps.invert(picture.convert("RGB"))


def lines(file):
    return len(Path(file).read_bytes().splitlines())


with gr.Blocks(title="Workbench", analytics_enabled=False) as workbench:
    with gr.Tab("Text"):
        text = gr.Textbox(label="Text", lines=4)
        least = gr.Slider(1, 10, step=1, label="Shortest word")
        style = gr.Radio(["upper", "lower", "title"], label="Style")
        gr.Button("Count").click(count, [text, least], [gr.Number(label="Words"), gr.Label()], api_name="count")
        gr.Button("Restyle").click(restyle, [text, style], text, api_name="restyle")
    with gr.Tab("Data"):
        source = gr.Code(label="Source")
        tree = gr.JSON(label="Tree")
        expenses = gr.Dataframe(headers=["item", "amount"], type="array", label="Expenses")
        gr.Button("Show JSON").click(show, source, tree, api_name="show")
        gr.Button("Show CSV").click(records, source, tree, api_name="records")
        gr.Button("Add up").click(totals, expenses, expenses, api_name="totals")
    with gr.Tab("Pictures"):
        picture = gr.Image(type="pil", label="Picture")
        gr.Button("Invert").click(invert, picture, picture, api_name="invert")
    with gr.Tab("Files"):
        gr.FileExplorer(root="/home/agent/shared", label="Shared")
        gr.File("/home/agent/shared/guide.txt", label="Guide")
        upload = gr.File(label="Upload")
        upload.upload(lines, upload, gr.Number(label="Lines"), api_name="lines")
    with gr.Tab("Notes"):
        history = gr.State([])
        message = gr.Textbox(label="Note")
        message.submit(chat, [message, history], [gr.Chatbot(), history], api_name="chat")

workbench.launch(server_port=8000)
