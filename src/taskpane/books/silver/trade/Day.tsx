import type { ReactNode } from "react";
import { field, optional } from "../../../../core/fields";
import { isStruck, marchOf, type RoadRolls, sail, travel } from "../../../../books/silver/ventures/journey";
import type { Dice } from "../../../../core/dice";
import { capitalised, showSigned } from "../../../../core/words";
import { SKILL_DIE } from "../../../../books/silver/rules/trade/sea-skills";
import {
  GOING,
  type March,
  TORNADO_DIE,
  travelDay,
  VOLATILE_ROLLS,
  weatherRolled,
} from "../../../../books/silver/rules/trade/travel";
import { Hint, Inputs, useForm } from "../../../kit";
import { DiceStep, useRolls } from "./dice";
import type { VentureProps } from "./useTrade";
import { PERCENTILE } from "../../../../core/dice";

const milesLost = optional(field.number("What you rule that mishaps or anything else cost today.", { max: 1e4 }), 0);

const CHOICES = {
  terrain: field.name(GOING, "Today's ground."),
  milesLost,
  pushOn: field.flag("It saves miles, and risks mishaps."),
  snow: field.flag("It doubles the miles lost."),
};

/** Under house rules that make nearly all weather volatile, the asking has to stop somewhere. */
const MOST_VOLATILE_ROLLS = 40;

/** Asks for a day's dice in order, each only if those before call for it. It gives them once there are no more. */
function askForDay(
  { venture }: VentureProps,
  march: March,
  ask: (label: string, dice: Dice) => number | undefined,
): RoadRolls | undefined {
  const isVolatile = (roll: number | undefined): boolean =>
    roll !== undefined && weatherRolled(roll, march.climate, venture.rules).name === "volatile";
  const [weather, road] = [ask("Weather", PERCENTILE), ask("Road", PERCENTILE)];
  const more: (number | undefined)[] = [];
  while (
    isVolatile(weather) &&
    more.length < Math.min(MOST_VOLATILE_ROLLS, VOLATILE_ROLLS(venture.rules) + more.filter(isVolatile).length)
  ) {
    more.push(ask(`Volatile ${more.length + 1}`, PERCENTILE));
  }
  const volatile = more.filter((roll) => roll !== undefined);
  if (weather === undefined || road === undefined || volatile.length < more.length) return undefined;
  const day = travelDay(march, { weather, road, volatile }, venture.rules);
  const strike = day.tornadoChance > 0 ? ask("Tornado strike", PERCENTILE) : undefined;
  return {
    weather,
    road,
    volatile,
    strike,
    damage: isStruck(day, strike) ? ask("Tornado damage", TORNADO_DIE(venture.rules)) : undefined,
  };
}

const isSky = (label: string): boolean => /^(Weather|Volatile)/.test(label);

export function RoadDay(props: VentureProps): ReactNode {
  const { venture, reading, take } = props;
  const rolls = useRolls(venture, "the road");
  const form = useForm(CHOICES, reading, { terrain: marchOf(venture).terrain });
  const march = marchOf(venture, form.values);
  const skyOf = (roll: number): ReturnType<typeof weatherRolled> => weatherRolled(roll, march.climate, venture.rules);
  const hasChoice = (roll: number): boolean => skyOf(roll).pushing !== skyOf(roll).waiting;
  const inputs: ReactNode[] = [];
  const skies: number[] = [];
  askForDay(props, march, (label, dice) => {
    const roll = rolls.of(label);
    inputs.push(rolls.input(label, dice));
    if (isSky(label) && roll !== undefined) skies.push(roll);
    return roll;
  });
  const weather = rolls.of("Weather");
  const falls = skies.some((roll) => skyOf(roll).snow !== 1);

  async function go(): Promise<void> {
    const { values } = form;
    if (!values) return;
    // A storm that the pane has only now rolled waits for the party to choose, before any more dice are thrown.
    let mustChoose = false;
    const today = askForDay(props, march, (label, dice) => {
      if (mustChoose) return undefined;
      const roll = rolls.take(label, dice);
      mustChoose = isSky(label) && hasChoice(roll) && !skies.some(hasChoice);
      return roll;
    });
    if (!today || mustChoose) return;
    await take((now) => travel(now, today, values, values.milesLost));
    form.set("milesLost", "");
    form.set("pushOn", "");
  }

  return (
    <DiceStep submit="Travel a day" check={form.check} onSubmit={go}>
      <Inputs form={form} compact only={["terrain", "milesLost"]} />
      {inputs}
      <Hint>
        {weather === undefined
          ? "Dice that you leave blank are rolled for you."
          : `${capitalised(skyOf(weather).name)}.`}
        {skies.some(hasChoice) && " Wait it out, or push on?"}
        {march.wetness > 0 && ` Earlier rain: ${showSigned(march.wetness)} to the road roll.`}
      </Hint>
      {(skies.some(hasChoice) || march.pushOn) && <Inputs form={form} only={["pushOn"]} />}
      {(falls || march.snow) && <Inputs form={form} only={["snow"]} labels={{ snow: "Rain falls as sleet or snow" }} />}
    </DiceStep>
  );
}

export function SeaDay({ venture, reading, take }: VentureProps): ReactNode {
  const rolls = useRolls(venture, "the sea");
  const form = useForm({ milesLost }, reading);
  const { values } = form;
  const navigated = venture.facts.Navigation > 0;
  const go = async (): Promise<void> =>
    values &&
    take((now) =>
      sail(now, navigated ? rolls.take("Navigation", SKILL_DIE(venture.rules)) : undefined, values.milesLost),
    ).then(form.reset);
  return (
    <DiceStep submit="Sail a day" check={form.check} onSubmit={go}>
      {navigated && rolls.input("Navigation", SKILL_DIE(venture.rules))}
      <Inputs form={form} />
    </DiceStep>
  );
}
