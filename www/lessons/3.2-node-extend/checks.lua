return {
    dialect = "quick2",
    {
        title = { en = "A star can describe itself", zh = "星星能描述自己" },
        probe = "return newStar():describe()",
        gives = "a CCSprite",
    },
    {
        title = {
            en = "The method comes from CCNodeExtend",
            zh = "这个方法来自 CCNodeExtend",
        },
        probe = "return star.describe",
        lookup = "describe",
        answeredBy = "CCNodeExtend",
    },
}
