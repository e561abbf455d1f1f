// A puzzle in the page's address. It stands after the #, which a browser sends to no server.

const MARK = "#puzzle=";

export function linkTo(code: string): string {
  return location.href.replace(/#.*/, "") + MARK + code;
}

export function codeIn(link: string): string | undefined {
  return link.trim().split(MARK)[1];
}
