/** @import { Option } from '../types.js' */
import { describeOption } from '../api/catalogue.js';
import { capital } from '../ui/text.js';
import { field, numberInput, select } from '../ui/widgets.js';

/**
 * A field for each of a game's options, and a way to read them.
 *
 * @param {Option[]} options
 */
export function optionControls(options) {
  const controls = options.map(({ name, default: usual, values, min, max }) => {
    const control = values
      ? select(
          values.map((value, index) => [index, describeOption(value)]),
          values.indexOf(usual),
        )
      : numberInput(Number(usual), min, max);
    return { name, control, read: () => (values ? values[Number(control.value)] : Number(control.value)) };
  });
  return {
    fields: controls.map(({ name, control }) => field(capital(name), control)),
    read: () => Object.fromEntries(controls.map(({ name, read }) => [name, read()])),
  };
}
