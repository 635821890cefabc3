export const isEmbedded = document.documentElement.id === "embed";

/** What a blog chose for its embed, in the address's query. The full page takes no options. */
export const embedOptions = new URLSearchParams(isEmbedded ? location.search : "");
