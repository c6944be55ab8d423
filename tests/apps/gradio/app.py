"""A small studio, put together from Gradio's stock components. It uses no model."""

import sys
from pathlib import Path

import gradio as gr
from PIL import ImageOps


def quote(name, item, extras, size, count, rush):
    if not name:
        raise gr.Error("Please give your name.")
    total = {"Poster": 5, "Flyer": 1, "Banner": 20}[item] * count + 10 * len(extras) + 25 * rush
    gr.Info("Quote ready")
    return f"{count} x {size} {item} for {name}, extras: {', '.join(extras) or 'none'}. Total {total} pounds."


def picture(img, effect, width):
    img = {"Grey": ImageOps.grayscale, "Mirror": ImageOps.mirror}[effect](img)
    img = img.resize((int(width), int(img.height * width / img.width)))
    return img, f"{effect} picture, {img.width} by {img.height}"


def count(file, skip):
    words = [
        w
        for w in Path(file).read_text().split()
        if not ("Numbers" in skip and w.isdigit()) and not ("Short words" in skip and w.isalpha() and len(w) < 4)
    ]
    return f"{len(words)} words"


def answer(message, history, tone):
    text = "We open at nine." if "open" in message.lower() else f"You asked: {message}"
    return text + (" Have a lovely day!" if tone == "Friendly" else "")


with gr.Blocks(title="Print studio", analytics_enabled=False) as app:
    gr.Markdown("# Print studio")
    with gr.Tab("Quote"):
        gr.Interface(
            quote,
            [
                gr.Textbox(label="Your name"),
                gr.Dropdown(["Poster", "Flyer", "Banner"], label="Item"),
                gr.Dropdown(["Lamination", "Folding", "Delivery"], multiselect=True, value=[], label="Extras"),
                gr.Radio(["A4", "A3", "A2"], value="A4", label="Size"),
                gr.Slider(1, 100, value=1, step=1, label="Copies"),
                gr.Checkbox(label="Rush job"),
            ],
            gr.Textbox(label="Your quote", lines=2),
            flagging_mode="never",
        )
    with gr.Tab("Picture"):
        gr.Interface(
            picture,
            [
                gr.Image(type="pil", label="Photo", sources=["upload"], height=260),
                gr.Radio(["Grey", "Mirror"], value="Grey", label="Effect"),
            ],
            [gr.Image(label="Result", format="png", height=260), gr.Textbox(label="Details")],
            additional_inputs=[gr.Number(320, label="Width")],
            flagging_mode="never",
        )
    with gr.Tab("Word count"):
        gr.Interface(
            count,
            [gr.File(label="Manuscript"), gr.CheckboxGroup(["Numbers", "Short words"], label="Leave out")],
            gr.Textbox(label="Length"),
            flagging_mode="never",
        )
    with gr.Tab("Stock"):
        table = gr.Dataframe(
            [["Matte", 120], ["Gloss", 45], ["Card", 300]],
            headers=["Paper", "Sheets"],
            datatype=["str", "number"],
            type="array",
            interactive=True,
            show_search="search",
            label="Paper in stock",
        )
        total = gr.Textbox(label="Sheets in all")
        gr.Button("Add up").click(lambda rows: str(sum(int(r[1] or 0) for r in rows)), table, total)
    with gr.Tab("Help"):
        gr.ChatInterface(
            answer,
            chatbot=gr.Chatbot(height=320),
            textbox=gr.Textbox(placeholder="Type a message...", show_label=False, submit_btn=True),
            additional_inputs=[gr.Radio(["Plain", "Friendly"], value="Plain", label="Tone", render=False)],
        )
app.launch(
    server_name="127.0.0.1",
    server_port=int(sys.argv[1]),
    ssr_mode=False,
    theme=gr.themes.Default(font=["sans-serif"], font_mono=["monospace"]),
)
