// The guided first game: a lesson a move. The board gives the numbers, so these give only ideas.
import { callout } from "./bars.js";
import { button } from "./dom.js";

/** `area` names the part of the board that a lesson lights up. */
export const LESSONS = [
  {
    area: "skyline",
    title: "Take a city.",
    text: "Cities score points and pay you every week. Click a lit plaque: it shows the price and the prize.",
  },
  {
    area: "players",
    title: "Build your crew.",
    text: "Wealth pays for people and cities. Click one of your crew to promote them, or recruit another.",
  },
  {
    area: "shops",
    title: "Keep your strength up.",
    text: "Jobs use strength, and food restores it when you are hungry. Food and weapons cost money, your second purse.",
  },
  {
    area: "gangs",
    title: "Pick your fights.",
    text: "More power wins, so read the button first. Robbing needs no power. A mob is hot, and safe, just after a job.",
  },
  {
    area: "players",
    title: "Finish on top.",
    text: "Outscore your rival by the last week, or wipe them out. Point at anything dim to learn why, or ask for a hint.",
  },
];

/** @param {number} index @param {(index: number) => void} turnTo */
export function lessonCallout(index, turnTo) {
  const { title, text } = LESSONS[index];
  const last = index === LESSONS.length - 1;
  return callout(
    `${index + 1}/${LESSONS.length} ${title}`,
    text,
    !last && button("Skip the guide", () => turnTo(LESSONS.length)),
    button(last ? "Got it" : "Next", () => turnTo(index + 1)),
  );
}
