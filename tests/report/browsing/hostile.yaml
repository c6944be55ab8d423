name: Markup from a page stays text
steps:
  - open: /hostile.html
  - see: '<script>document.title="owned"</script><img src=x onerror=alert(1)>'
  - expect: {css: "img, main script"}
    count: 0
  - see_title: Failed · Browser scenarios
