// Steps through the games and copies the replay commands. The page reads whole without this.

/**
 * Shows the parts of a game that belong to the slider's step.
 * @param {Element} game
 * @param {HTMLInputElement} slider
 * @returns {void}
 */
function showStep(game, slider) {
  const step = slider.valueAsNumber;
  for (const part of game.querySelectorAll("[data-from]")) {
    const [from, to] = ["data-from", "data-to"].map((end) => Number(part.getAttribute(end)));
    part.toggleAttribute("hidden", step < from || step > to);
  }
  slider.setAttribute("aria-valuetext", game.querySelector(".caption > :not([hidden])")?.textContent ?? "");
  // A button that is really disabled would drop the keyboard's focus.
  for (const button of game.querySelectorAll("button")) {
    const next = step + Number(button.value);
    button.setAttribute("aria-disabled", String(next < 0 || next > Number(slider.max)));
  }
}

for (const game of document.querySelectorAll(".game")) {
  const slider = game.querySelector("input");
  if (!slider) continue;
  /** @type {(step: number | string) => void} */
  const goTo = (step) => {
    slider.value = String(step);
    showStep(game, slider);
  };
  slider.addEventListener("input", () => showStep(game, slider));
  for (const button of game.querySelectorAll("button")) {
    button.addEventListener("click", () => goTo(slider.valueAsNumber + Number(button.value)));
  }
  addEventListener("beforeprint", () => goTo(slider.max));
  goTo(slider.max);
}

/**
 * Copies a command. Where the browser forbids that, the command is left selected.
 * @param {Element} command
 * @returns {Promise<string>} What to tell the reader.
 */
async function copy(command) {
  try {
    await navigator.clipboard.writeText(command.textContent ?? "");
    return "Copied.";
  } catch {
    getSelection()?.selectAllChildren(command);
    return "The command is selected. Press Ctrl+C or ⌘C to copy it.";
  }
}

for (const replay of document.querySelectorAll(".replay")) {
  const [command, status] = replay.querySelectorAll(".command, [role=status]");
  replay.querySelector("button")?.addEventListener("click", async () => {
    status.textContent = await copy(command);
  });
}

for (const control of document.querySelectorAll(".scripted")) {
  control.removeAttribute("hidden");
}
