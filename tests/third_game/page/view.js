import { h } from "../../ui/dom.js";

export const pegs = {
  board({ app, match }) {
    const hole = (_, space) =>
      app.pickedChoices.some((choice) => choice.space === space)
        ? h("button.space.lit", { onclick: () => app.pick(app.picked, space) }, space)
        : h("span", { class: { pegged: match.public.pegs.includes(space) } });
    return h("div.holes", {}, Array.from({ length: 144 }, hole));
  },
};
