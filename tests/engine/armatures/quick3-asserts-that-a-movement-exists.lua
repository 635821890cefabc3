-- run: --dialect quick3 --frames 1
-- with: tests/fixtures/armatures
-- with: tests/fixtures/tools
local animation = require("rig").create():getAnimation()
assert(
    require("tools").refusal(animation.play, animation, "run") == "_movementData can not be null"
)
