-- The engine's classes that use a network, as they behave on a computer that has none. The engine
-- makes their objects, and their state is kept in the objects' fields.

require("moonlens.offline.XMLHttpRequest")
require("moonlens.offline.WebSocket")(cc.WebSocket or WebSocket)
require("moonlens.offline.AssetsManager")(cc.AssetsManager or AssetsManager)
require("moonlens.offline.AssetsManagerEx")
