const RUSSIAN = new Intl.PluralRules("ru");

/** `countRu(2, "шаг", "шага", "шагов")` is "2 шага". */
export function countRu(n: number, one: string, few: string, many: string): string {
  const form = RUSSIAN.select(n);
  return `${n}\u00a0${form === "one" ? one : form === "many" ? many : few}`;
}

/** `countEn(2, "step")` is "2 steps". */
export function countEn(n: number, one: string, many = `${one}s`): string {
  return `${n}\u00a0${n === 1 ? one : many}`;
}

/** `listed(["a", "b", "c"], "and")` is "a, b and c". */
export function listed(items: readonly string[], and: string): string {
  const last = items[items.length - 1] ?? "";
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${and} ${last}` : last;
}

/** What `<bdi>` does, for a name inside a plain string: a Hebrew name must not turn the sentence. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
