// What a Lua name is made of, as sources for regular expressions with the `u` flag. LuaJIT takes
// Chinese characters for letters. It takes full-width punctuation too, but nobody means that.

export const LETTER = String.raw`[\p{L}_]`;
export const LETTER_OR_DIGIT = String.raw`[\p{L}\p{M}\p{N}_]`;
export const NAME = `${LETTER}${LETTER_OR_DIGIT}*`;
