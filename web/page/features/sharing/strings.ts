import { translated } from "../../core/base/language.ts";
import { number } from "../../core/base/numbers.ts";

export const text = translated({
  en: {
    share: "Share",
    title: "Share this program",
    inAddressBar: "The link is in the address bar, ready to copy.",
    link: "Link",
    copyLink: "Copy the link",
    copied: "Copied",
    contents: (length: number, files: number) =>
      `${number(length)} characters, with ${files === 1 ? "1 file" : `all ${number(files)} files`}.`,
    opensAtStep: "It opens at this step.",
    opensAtStepAndFocus: "It opens at this step, with this pane and selection.",
    opensAtFocus: "It opens with this pane and selection.",
    opensAtWalkthrough: "It holds the walkthrough, and opens at its first moment.",
    startsWalkthrough: "Open at the walkthrough’s first moment",
    qr: "QR code of the link",
    enlarge: "Press to enlarge",
    longForQr: (limit: number) =>
      `Too long for a QR code, which holds ${number(limit)} characters.`,
    longForChat: (limit: number) =>
      `Some chat programs cut a link off at ${number(limit)} characters. A zip arrives whole.`,
    zip: "Download a zip",
    embed: "Embed in a blog…",
  },
  zh: {
    share: "分享",
    title: "分享这个程序",
    inAddressBar: "链接已放入地址栏，可以直接复制。",
    link: "链接",
    copyLink: "复制链接",
    copied: "已复制",
    contents: (length: number, files: number) =>
      `共 ${number(length)} 个字符，包含 ${number(files)} 个文件。`,
    opensAtStep: "打开后会停在这一步。",
    opensAtStepAndFocus: "打开后会停在这一步，并保留当前的面板和选中的对象。",
    opensAtFocus: "打开后会保留当前的面板和选中的对象。",
    opensAtWalkthrough: "链接里带着讲解，打开后从第一个时刻开始。",
    startsWalkthrough: "从讲解的第一个时刻打开",
    qr: "链接的二维码",
    enlarge: "点击放大",
    longForQr: (limit: number) => `二维码最多容纳 ${number(limit)} 个字符，放不下这个链接。`,
    longForChat: (limit: number) =>
      `有些聊天软件会截断超过 ${number(limit)} 个字符的链接，发 zip 更稳妥。`,
    zip: "下载 zip",
    embed: "嵌入博客…",
  },
});
