export const ROOM_DIGITS = 12;

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits together, from zero to nine. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (isDigit(zero - 1)) zero -= 1;
  return (code - zero) % 10;
}

/** The room in what someone typed or pasted: digits of any script, spaced or dashed, or a link. */
export function readRoomNumber(typed: string): string | null {
  const text = /\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed;
  const marks = [...text.replace(/[\s\p{Pd}\p{Cf}\u2212]/gu, "")];
  if (marks.length !== ROOM_DIGITS || !marks.every((mark) => /\p{Nd}/u.test(mark))) return null;
  return marks.map(digitValue).join("");
}

export function spacedRoomNumber(room: string): string {
  return room.replace(/(\d{4})(?=\d)/g, "$1\u00a0");
}
