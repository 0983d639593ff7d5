/** What a cell's spelling says about its value, and about the file's decimal mark. */
export const Form = {
  Blank: 0,
  /** No decimal mark is involved. */
  Exact: 1,
  Point: 2,
  Comma: 3,
  /** As in 1.234 and 1,234, where the mark may group thousands. The value takes it as decimal. */
  PointOrGroup: 4,
  CommaOrGroup: 5,
  /** Anything but a bare number. */
  Text: 6,
} as const;
export type Form = (typeof Form)[keyof typeof Form];

export interface Numeral {
  value: number;
  form: Form;
}

const [PLUS, COMMA, MINUS, POINT, ZERO] = [..."+,-.0"].map((sign) => sign.charCodeAt(0));
const POWERS = Array.from({ length: 16 }, (_, k) => Number(`1e${k}`));
const EXPONENT = /^e[-+]?\d+$/i;

/**
 * Reads a sign, digits, one mark and an exponent into `into`, or returns false. Nearly every cell
 * of a large file passes through here, so the usual case allocates nothing.
 */
export function readBareNumber(text: string, into: Numeral): boolean {
  const sign = text.charCodeAt(0);
  const start = sign === MINUS || sign === PLUS ? 1 : 0;
  let mantissa = 0;
  let mark = -1;
  let end = start;
  for (; end < text.length; end++) {
    const code = text.charCodeAt(end);
    if (code >= ZERO && code <= ZERO + 9) mantissa = mantissa * 10 + (code - ZERO);
    else if ((code === POINT || code === COMMA) && mark < 0) mark = end;
    else break;
  }
  const digits = end - start - (mark < 0 ? 0 : 1);
  const hasTail = end < text.length;
  if (digits === 0 || (hasTail && !EXPONENT.test(text.slice(end)))) return false;
  const decimals = mark < 0 ? 0 : end - mark - 1;
  const comma = mark >= 0 && text.charCodeAt(mark) === COMMA;
  // Up to 15 digits, mantissa and power are exact, so their quotient is rounded correctly.
  if (hasTail || digits > 15) into.value = Number(comma ? text.replace(",", ".") : text);
  else into.value = (sign === MINUS ? -mantissa : mantissa) / POWERS[decimals];
  const mayGroup =
    decimals === 3 && digits > 3 && digits <= 6 && !hasTail && text.charCodeAt(start) !== ZERO;
  if (mark < 0) into.form = Form.Exact;
  else if (mayGroup) into.form = comma ? Form.CommaOrGroup : Form.PointOrGroup;
  else into.form = comma ? Form.Comma : Form.Point;
  return Number.isFinite(into.value);
}

/** Groups of three digits, or of two before the last as in India, and perhaps decimals. */
const GROUPED = /^([1-9]\d{0,2}([., '’])(?:\d{2,3}\2)*\d{3})(?:(?!\2)([.,])(\d*))?$/;

function readDigits(digits: string): Numeral | undefined {
  const numeral: Numeral = { value: 0, form: Form.Exact };
  if (readBareNumber(digits, numeral)) return numeral;
  const match = GROUPED.exec(digits);
  if (!match) return undefined;
  const [, groups, separator, mark, decimals = ""] = match;
  if (separator !== "," && /\D\d\d\D/.test(groups)) return undefined;
  numeral.value = Number(`${groups.replace(/\D/g, "")}.${decimals}`);
  if (mark === "." || separator === ",") numeral.form = Form.Point;
  if (mark === "," || separator === ".") numeral.form = Form.Comma;
  return Number.isFinite(numeral.value) ? numeral : undefined;
}

export const CURRENCY = /^(?:[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|kr\.?|zł|Kč)$/u;
const LONGEST_NUMBER = 80;
const PARTS =
  /^([-+]?) ?([^\d\s.,+-]*|kr\.) ?([-+]?)([.,]?\d(?:[\d., '’]*\d)?(?:[eE][-+]?\d+)?)(-?) ?(.*?)(-?)$/;
const UNIT = /^(?:[%‰]|°?[\p{L}\p{Sc}][\p{L}\p{Sc}/]{0,9}[23.]?|°)$/u;

/** Reads a number as people write it: "−1 234,5", "($12.50)", "12 %", "3 kg". */
export function readNumber(text: string): (Numeral & { unit: string }) | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const signed = text
    .normalize("NFKC")
    .replace(/[−–‒]/g, "-")
    .replace(/^([^\d(]*)\((.*)\)(\D*)$/, "-$1$2$3");
  const match = PARTS.exec(signed);
  if (!match) return undefined;
  const [, outer, prefix, inner, digits, trailing, suffix, last] = match;
  const signs = outer + inner + trailing + last;
  const known = prefix ? !suffix && CURRENCY.test(prefix) : !suffix || UNIT.test(suffix);
  const numeral = known && signs.length < 2 ? readDigits(digits) : undefined;
  if (!numeral) return undefined;
  return {
    value: signs === "-" ? -numeral.value : numeral.value,
    form: numeral.form,
    unit: prefix || suffix,
  };
}
