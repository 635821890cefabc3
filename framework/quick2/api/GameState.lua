-- This module moved to `cc.utils` in 3.x.

return require("framework.cc.utils.GameState")
