return {
    dialect = "quick3",
    {
        title = { en = "The hero has two fields", zh = "英雄有两个字段" },
        probe = "return countFields(hero)",
        gives = "2",
    },
    {
        title = {
            en = "A new node has none, and then one",
            zh = "新节点起初没有字段，之后有一个",
        },
        probe = [[
            local node = cc.Node:create()
            local before = countFields(node)
            node.level = 1
            return before, countFields(node)
        ]],
        gives = "0, 1",
    },
}
