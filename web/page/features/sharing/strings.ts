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
    qr: "QR code of the link",
    enlarge: "Press to enlarge",
    longForQr: (limit: number) =>
      `Too long for a QR code, which holds ${number(limit)} characters.`,
    longForChat: (limit: number) =>
      `Some chat programs cut a link off at ${number(limit)} characters. A zip arrives whole.`,
    zip: "Download a zip",
    embed: "Embed in a blog",
    copyEmbed: "Copy the embed's HTML",
    embedHelp: "Readers run it and step through it in your post.",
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
    qr: "链接的二维码",
    enlarge: "点击放大",
    longForQr: (limit: number) => `二维码最多容纳 ${number(limit)} 个字符，放不下这个链接。`,
    longForChat: (limit: number) =>
      `有些聊天软件会截断超过 ${number(limit)} 个字符的链接，发 zip 更稳妥。`,
    zip: "下载 zip",
    embed: "嵌入博客",
    copyEmbed: "复制嵌入代码",
    embedHelp: "读者不用离开文章，就能运行和单步查看。",
  },
});
