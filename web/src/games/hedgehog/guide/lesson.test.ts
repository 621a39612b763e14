import { expect, test } from "vitest";
import type { Lay, Table } from "../shapes";
import { lessonWords } from "../words/lesson";
import { lesson } from "./lesson";

test("the step about empty glades points beside one, though another place would gain more", () => {
  const step = lesson.steps().find(({ say }) => say === lessonWords().byEmpty);
  const forest = [
    { at: [0, 0], side: "empty" },
    { at: [1, 0], side: "full" },
  ];
  const far = { type: "lay", at: [2, 0], walks: [{ path: [[1, 0]], gains: [4, 0] }] };
  const near = { type: "lay", at: [0, 1] };
  expect(step?.point?.([far, near] as Lay[], { forest } as Table)).toBe(near);
});
