---@meta
-- The globals that a project's config.lua sets, for lua-language-server.

---@type integer
DEBUG = 0

---@type boolean
DEBUG_FPS = false

---@type boolean
DEBUG_MEM = false

---@type boolean
LOAD_DEPRECATED_API = false

---@type boolean
DISABLE_DEPRECATED_WARNING = false

---@type boolean
USE_DEPRECATED_EVENT_ARGUMENTS = false

---@type boolean
CC_USE_FRAMEWORK = false

---@type boolean
CC_SHOW_FPS = false

---@type boolean
CC_DISABLE_GLOBAL = false

---@type table?
CC_DESIGN_RESOLUTION = nil
