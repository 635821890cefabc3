-- This module moved to `cc.sdk` in 3.x.

return require("framework.cc.sdk.Store")
