import { expect, test } from "../support/playground.ts";

const PROGRAMS = {
  "openers that share a line indent once": `local X = class("X", function()
    return f({ g(function()
        h()
    end) })
end)
f(function()
    a()
end, function()
    b()
end)
t = {{
    1,
}, {
    2,
}}
done()`,
  "a body belongs to the first line of its heading": `if a and
    b then
    f(1,
        2)
elseif c then
    for _, v in ipairs({
        1,
    }) do
        repeat
            v = t[
                1
            ]
        until v
    end
else
    do
        while v do f() end
    end
end`,
  "words in strings, comments and names open and close nothing": `function f() -- do (
    s = "function (" .. [[ { ]]
    endTime = 1
    elsewhere = t.End
    if s then
    end--note
    x = s..function() end
end
done()`,
};

for (const [name, program] of Object.entries(PROGRAMS)) {
  test(name, async ({ playground, page }) => {
    await playground.type("");
    for (const line of program.split("\n")) {
      // With the space, Enter cannot take a suggestion that has just appeared.
      await page.keyboard.type(`${line.trim()} \n`);
    }
    const lines = () => playground.editor.locator(".cm-line").allTextContents();
    await expect
      .poll(async () => (await lines()).map((line) => line.trimEnd()).join("\n"))
      .toBe(`${program}\n`);
  });
}
