-- run: --dialect quick2
local root = display.newNode()
local leaf = display.newNode():addTo(display.newNode():addTo(root), 0, 7)
leaf.name = "leaf"
assert(cc.uiloader:seekNodeByTag(root, 7) == leaf)
assert(cc.uiloader:seekNodeByName(root, "leaf") == leaf)
