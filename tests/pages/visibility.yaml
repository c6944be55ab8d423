- name: text that can be reached by scrolling is visible, and text that cannot is not
  page: |
    <h1>Page</h1>
    <div style="height:40px;overflow:auto"><div style="height:900px"></div><p>Deep inside</p></div>
    <div style="height:3000px"></div><p style="color:black">Far below</p>
  steps: |
    - see: Deep inside
    - see: Far below
  twins:
    - {change: ["overflow:auto", "overflow:hidden"], at: 1, fails: unmet, says: cut off}
    - {change: ["color:black", "position:absolute;left:-9999px"], fails: unmet, says: outside the page}
    - {change: ["color:black", "position:fixed;top:0;left:100%"], fails: unmet}
    - {change: ["color:black", "color:transparent"], fails: unmet, says: transparent}
    - {change: ["color:black", "font-size:0"], fails: unmet}
    - {change: ["color:black", "visibility:hidden"], fails: unmet, says: hidden}
    - {change: ["color:black", "transform:scale(0)"], fails: unmet}
    - {change: ["color:black", "clip-path:inset(50%)"], fails: unmet}
    - change: ["color:black", "position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)"]
      fails: unmet

- name: what escapes a clipping box, or is drawn through a gradient, is visible
  page: |
    <div style="height:0;overflow:hidden;position:static"><p style="position:absolute;top:80px">Floating menu</p></div>
    <div style="display:contents">Without a box</div>
    <h2 style="background:linear-gradient(red,blue);background-clip:text;color:transparent">Gradient</h2>
    <div style="visibility:hidden">Gone <b style="visibility:visible">Shines through</b></div>
    <details><summary>More</summary>Folded away</details>
    <svg width=200 height=30><text y=20>In a drawing</text></svg>
  steps: |
    - see: [Floating menu, Without a box, Gradient, Shines through, In a drawing]
    - not_see: [Gone, Folded away]
    - click: More
    - see: Folded away
  twins:
    - {change: ["position:static", "position:relative"], at: 1, fails: unmet}

- name: a list shows its chosen option, and a field's value is not page text
  page: |
    <select aria-label=Size><option>Small<option selected>Large</select>
    <input aria-label=Note value="Left at door"><input type=submit value="Send it">
    <style>#tag::after{content:"Sold out"}</style><p id=tag></p><p hidden>Concealed words</p>
  steps: |
    - see: [Large, Send it, Sold out]
    - not_see: [Small, Left at door]
  twins:
    - {steps: "- see: Small", fails: unmet, hides: Concealed}
    - {steps: "- see: door", fails: unmet, says: check a field with expect, hides: Left at}
    - {steps: "- not_see: Sold out", fails: unmet}

- name: the lines under a Read more are not seen until it works
  page: |
    <style>p{width:12em;font:16px/1.1 sans-serif;display:-webkit-box;-webkit-box-orient:vertical;-webkit-line-clamp:2;overflow:hidden}</style>
    <p id=story>Once upon a time a lamp stood on a desk by a window, and it stood there for many years until the very end</p>
    <button onclick="story.style.display = 'block'">Read more</button>
  steps: |
    - see: Once upon a time
    - not_see: the very end
    - see: Once upon a time a lamp stood on a desk by a window, and it stood there for many years
    - click: Read more
    - see: the very end
  twins:
    - {change: ["story.style.display = 'block'", ""], fails: unmet}

- name: only the side of a card that faces us is seen
  page: |
    <style>#card{transform-style:preserve-3d;height:3em} #card div{position:absolute;backface-visibility:hidden} .back,.turned{transform:rotateY(180deg)}</style>
    <div id=card><div><b>Question</b></div><div class=back><p style="transform:translateY(-50%)">Answer</p></div></div>
    <button onclick="card.className = 'turned'">Turn</button>
  steps: |
    - see: Question
    - not_see: Answer
    - click: Turn
    - not_see: Question
    - see: Answer
  twins:
    - {change: ["card.className = 'turned'", ""], fails: unmet, at: 4}

- name: rarer ways to draw nothing
  page: |
    <style>i::after{content:"Gone";color:transparent}</style>
    <p style="filter:opacity(0)">Gone</p><div style="height:0;contain:paint"><p>Gone</p></div><i>Here</i>
    <svg><defs><text y=20>Gone</text></defs><text y=40 fill=none>Gone</text><text y=60 fill=none stroke=red>Outlined</text></svg>
  steps: |
    - see: [Here, Outlined]
    - not_see: Gone
  twins:
    - {change: ["opacity(0)", "opacity(0.9)"], fails: unmet}
    - {change: ["height:0;", ""], fails: unmet}

- name: a section that the browser skips until it is near can be scrolled to
  page: |
    <div style="height:5000px">Top</div>
    <div style="overflow:hidden"><section style="content-visibility:auto">Offers <button onclick="this.after('Ordered')">Order</button></section></div>
  steps: |
    - see: Offers
    - click: Order
    - see: Ordered
  twins:
    - {steps: "- not_see: Offers", fails: unmet}
    - {change: ["content-visibility:auto", "content-visibility:hidden"], fails: unmet, at: 1}
    - {change: ["overflow:hidden", "overflow:hidden;max-height:0"], fails: unmet, at: 1}

- name: a chat that is drawn upside down can be scrolled back
  page: |
    <style>#chat,#chat p{transform:scaleY(-1)} #chat{height:4em;overflow:auto}</style>
    <div id=chat><p>Newest<p>Middle<p>Older<p>Older still<p>Oldest</div>
  steps: |
    - see: [Newest, Oldest]
  twins:
    - {change: ["overflow:auto", "overflow:hidden"], fails: unmet}
