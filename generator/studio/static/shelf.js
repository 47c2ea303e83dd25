// The roll form.

import { $, ask, capital } from "./dom.js";

const form = $("#order");
const refusal = $("#refusal");

function describe() {
  $("#about").textContent = $("[name=theme]:checked").dataset.about;
}

form.addEventListener("change", describe);
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.classList.contains("rolling")) return;
  form.classList.add("rolling");
  try {
    location.assign((await ask("/api/adventures", Object.fromEntries(new FormData(form)))).address);
  } catch (error) {
    Object.assign(refusal, { textContent: capital(error.message), hidden: false });
    form.classList.remove("rolling");
  }
});
// Coming back to a kept page, the shelf would lack what was just rolled.
addEventListener("pageshow", (event) => (event.persisted ? location.reload() : describe()));
describe();
