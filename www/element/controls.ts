import type { Player } from "../generated/element.js";
import type { Action, Input } from "../generated/types.js";
import { newSeed } from "../shared/attributes.js";
import { copy, find, say } from "../shared/dom.js";
import { listenToGestures } from "./gestures.js";
import { routeKey } from "./keys.js";
import { listenToMenu } from "./menu.js";
import { ignoreDoubleTaps } from "./quiz.js";
import type { Shadow } from "./shadow.js";
import type { Stage } from "./stage.js";
import { scaleOf } from "./surroundings.js";
import { listenToTimeline } from "./timeline.js";
import { words } from "./words.js";

export type Work = (player: Player) => void;

export interface Controlled {
  /** Runs `work` and shows its result. */
  act(work: Work): void;
  stage(): Stage | undefined;
}

/** Passes the reader's presses, typing and gestures to the player. */
export function listenToReader(host: HTMLElement, shadow: Shadow, { act, stage }: Controlled): void {
  const on = (name: string, type: string, work: (player: Player, value: string) => void): void => {
    for (const control of shadow.root.querySelectorAll<HTMLInputElement>(`[name=${name}]`)) {
      control.addEventListener(type, () => {
        const { value } = control;
        act((player) => work(player, value));
      });
    }
  };
  shadow.box.addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest<HTMLButtonElement>("[data-action],[data-step]");
    const step = pressed?.dataset.step;
    if (pressed) act((player) => (step ? player.goTo(+step) : player.press(pressed.name as Action)));
  });
  on("scrubber", "input", (player, position) => player.seek(+position));
  on("panels", "click", (player, panels) => player.choose({ panels }));
  on("samples", "change", (player, sample) => player.pose(sample));
  on("random", "click", (player) => player.shuffle(Math.random() * 2 ** 32));
  on("follow", "click", () => shadow.canvas.focus({ preventScroll: true }));
  on("quadrant", "click", (player, digit) => player.answer(digit));
  on("submit", "click", (player) => player.answer(shadow.named("guess").value));
  on("again", "click", (player) => player.choose({ seed: `${newSeed()}` }));
  for (const name of ["speed", "code", "difficulty"])
    on(name, "change", (player, value) => player.choose({ [name]: value }));
  shadow.named("copy").onclick = () => copyCode(shadow);
  shadow.named("guess").onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    // The focus may move to a button, which this same key would then press.
    event.preventDefault();
    shadow.named("submit").click();
  };
  for (const field of shadow.root.querySelectorAll<HTMLInputElement>("[data-field]")) listenToField(field, act);

  ignoreDoubleTaps(shadow.box);
  listenToMenu(host, find(shadow.root, "details"));
  listenToTimeline(find(shadow.root, ".timeline"), act);

  host.addEventListener("keydown", (event) => routeKey(event, shadow, act));

  listenToGestures(shadow.canvas, {
    unit: () => (stage()?.unit ?? 1) * scaleOf(shadow.canvas),
    tap: (at) => act((player) => player.tap(...at)),
    hover: (at) => stage()?.hover(at),
    isOnRing: (at) => !!stage()?.isOnRing(at),
    drag: (at) => act((player) => player.drag(...at)),
    release: () => act((player) => player.release()),
    steer: (shift, magnify, pivot) => act((player) => player.steer(...shift, magnify, pivot?.[0], pivot?.[1])),
  });
}

function listenToField(field: HTMLInputElement, act: Controlled["act"]): void {
  const write = (text: string): void => act((player) => player.write(field.name as Input, text));
  const finish = (): void => act((player) => player.finishWriting());
  Object.assign(field, { inputMode: "numeric", autocomplete: "off" });
  field.setAttribute("aria-describedby", "alert");
  field.oninput = () => write(field.value);
  // Removing the element blurs its field in the middle of the removal.
  field.onblur = () => queueMicrotask(finish);
  field.onkeydown = (event) => {
    if (event.key === "Enter") finish();
    if (event.key !== "Escape") return;
    // Taking back a mistake is all that this press does.
    if (field.matches("[aria-invalid=true]")) event.preventDefault();
    act((player) => player.cancelWriting());
  };
  // A whole `N r c` replaces the field, wherever the caret was.
  field.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/\D/.test(text.trim())) return;
    event.preventDefault();
    write(text.replace(/[\r\n]+/g, " "));
    finish();
  };
}

async function copyCode(shadow: Shadow): Promise<void> {
  const [button, lang] = [shadow.named("copy"), shadow.lang ?? "en"];
  const select = (): void => getSelection()?.selectAllChildren(find(shadow.root, ".lines"));
  button.textContent = say((await copy(shadow.panels.code.program, select)) ? words.copied : words.selected, lang);
  setTimeout(() => button.replaceChildren(say(words.copy, lang)), 1500);
}
