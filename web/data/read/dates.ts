/** A date in days from 1970, for each order of day and month; NaN where that order gives none. */
export interface DateReadings {
  "day-first": number;
  "month-first": number;
}

const LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "pt"];
const MS_PER_DAY = 86_400_000;
const LONGEST_DATE = 60;
const CLOCK = /^(\d{1,3}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?([ap]m)?$/;
const STAMP =
  /^(.+?)(?:t|,? )(\d\d?:[\d:.,]+(?: ?[ap]m)?) ?(?:z|utc|gmt)?(?:([-+])(\d\d):?(\d\d)?)?$/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;

/** Reads "14:30" or "2:30:15 pm" as hours. */
export function readClock(text: string): number | undefined {
  const match = CLOCK.exec(text.toLowerCase());
  if (!match) return undefined;
  const [, hour, minutes, seconds = "0", half] = match;
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  return hours + Number(minutes) / 60 + Number(seconds.replace(",", ".")) / 3600;
}

/** Twelve names for each language, made when they are first needed. */
let monthNames: string[] | undefined;

function monthNumber(month: string): number {
  if (month.startsWith("q")) return 3 * Number(month[1]) - 2;
  if (/^\d/.test(month)) return Number(month);
  monthNames ??= LANGUAGES.flatMap((language) => {
    const { format } = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, k) => format(Date.UTC(2000, k)).toLowerCase());
  });
  return (monthNames.findIndex((name) => name.startsWith(month)) % 12) + 1;
}

function daysFrom1970(year: string, month: string, day = "1"): number {
  const century = year.length === 4 ? 0 : Number(year) < 69 ? 2000 : 1900;
  const monthIndex = monthNumber(month) - 1;
  const date = new Date(Date.UTC(century + Number(year), monthIndex, Number(day)));
  return date.getUTCMonth() === monthIndex ? date.getTime() / MS_PER_DAY : Number.NaN;
}

const YEAR = String.raw`(?<year>[12]\d{3})`;
const ANY_YEAR = String.raw`(?<year>[12]\d{3}|\d\d)`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const NAME = "(?<month>[a-zà-ÿ]{3,10})\\.?";
const GAP = "[-/., ]{1,2}";
const UNAMBIGUOUS = [
  String.raw`${YEAR}([-/.])(?<month>\d\d?)\2${DAY}`,
  String.raw`${YEAR}[-/](?<month>\d\d)`,
  `${YEAR}年(?<month>[0-9]{1,2})月${DAY}日`,
  String.raw`(?<month>\d\d?)/${YEAR}`,
  `${DAY}${GAP}${NAME}${GAP}${ANY_YEAR}`,
  `${NAME}${GAP}${DAY}${GAP}${ANY_YEAR}`,
  `${YEAR}${GAP}${NAME}(?:${GAP}${DAY})?`,
  `${NAME}${GAP}${YEAR}`,
  String.raw`${NAME}-(?<year>\d\d)`,
  `${YEAR}[- ]?(?<month>q[1-4])`,
  `(?<month>q[1-4])[- ]${YEAR}`,
].map((pattern) => new RegExp(`^${pattern}$`));
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)([-/.]) ?(\d\d?)\2 ?${ANY_YEAR}$`);

function readDay(text: string): [dayFirst: number, monthFirst: number] | undefined {
  for (const pattern of UNAMBIGUOUS) {
    const parts = pattern.exec(text)?.groups;
    if (!parts) continue;
    const days = daysFrom1970(parts.year, parts.month, parts.day);
    return [days, days];
  }
  const match = YEAR_LAST.exec(text);
  if (!match) return undefined;
  const [, first, separator, second, year] = match;
  const dayFirst = daysFrom1970(year, second, first);
  // With dots, the day always comes first.
  return [dayFirst, separator === "." ? dayFirst : daysFrom1970(year, first, second)];
}

/** Numbers such as 20240131 as days from 1970, if all of them are dates. */
export function readCompactDates(values: Float64Array): Float64Array | undefined {
  const days = new Float64Array(values.length);
  const all = values.every((value, i) => {
    const parts = /^((?:19|20)\d\d)(\d\d)(\d\d)$/.exec(String(value));
    days[i] = parts ? daysFrom1970(parts[1], parts[2], parts[3]) : Number.NaN;
    return Number.isNaN(value) || !Number.isNaN(days[i]);
  });
  return all && days.some((day) => !Number.isNaN(day)) ? days : undefined;
}

/** Reads a date, with or without a time. A time with no zone is taken as UTC, on any machine. */
export function readDate(text: string): DateReadings | undefined {
  if (text.length > LONGEST_DATE || !/\d\d/.test(text)) return undefined;
  const plain = text.toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "");
  const [, day = plain, clock = "0:00", sign, zoneHours = 0, zoneMinutes = 0] =
    STAMP.exec(plain) ?? [];
  const readings = readDay(day);
  const hours = readClock(clock);
  if (!readings || readings.every(Number.isNaN) || hours === undefined) return undefined;
  const zone = (sign === "-" ? -1 : 1) * (Number(zoneHours) + Number(zoneMinutes) / 60);
  const fraction = (hours - zone) / 24;
  return { "day-first": readings[0] + fraction, "month-first": readings[1] + fraction };
}
