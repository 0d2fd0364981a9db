// Prints an html export from a frame that is never seen.

let frame: HTMLIFrameElement | undefined;

/** The frame is bound by the page's security policy, which may forbid inline styles, so they are set by script. */
export async function printFile(file: File): Promise<void> {
  const [head = '', rules = '', body = ''] = (await file.text()).split(/<\/?style>/);
  frame?.remove();
  frame = Object.assign(document.createElement('iframe'), { className: 'printer', ariaHidden: 'true', tabIndex: -1 });
  const inner = document.body.appendChild(frame).contentWindow as typeof window;
  inner.document.write(head + body.replaceAll(' style="', ' data-style="'));
  inner.document.close();
  const sheet = new inner.CSSStyleSheet();
  sheet.replaceSync(rules);
  inner.document.adoptedStyleSheets = [sheet];
  for (const styled of inner.document.querySelectorAll<HTMLElement>('[data-style]')) styled.style.cssText = styled.dataset.style ?? '';
  inner.print();
}
