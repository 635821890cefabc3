return {
    dialect = "plain",
    { title = { en = "The total is 44", zh = "总价是 44" }, prints = "44" },
    {
        title = { en = "The nil is mended at its source", zh = "在源头修好了 nil" },
        probe = "return onSale(1), onSale(9), onSale(10), onSale(50)",
        gives = "1, 9, 5, 45",
    },
    {
        title = { en = "Another basket adds up too", zh = "换一篮商品也算得对" },
        probe = 'return total({ newItem("potion"), newItem("potion"), newItem("shield") })',
        gives = "23",
    },
}
