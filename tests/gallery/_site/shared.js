// Each page reports what its library holds, so that a scenario checks the library's state and not its drawing.
function report(name, value) {
  const line = document.getElementById(`said-${name}`) ?? document.body.appendChild(document.createElement("p"));
  line.id = `said-${name}`;
  line.textContent = `${name} is ${value}.`;
}
document.addEventListener("DOMContentLoaded", () => {
  for (const select of document.querySelectorAll("select[name]")) {
    const tell = () => report(select.name, [...select.selectedOptions].map((option) => option.text).join(" and "));
    if (window.jQuery) jQuery(select).on("change", tell);
    else select.addEventListener("change", tell);
  }
});
