// What WordPress does with the html of an oEmbed response from a site that it does not know.

/** Shows the frame in place of the blockquote once it gives its secret, and sizes it as it asks. */
const listener = `<script>
  window.heard = [];
  addEventListener('message', ({ data, source }) => {
    const frame = document.querySelector('iframe');
    if (source !== frame.contentWindow || data.secret !== 'x') return;
    heard.push(data);
    document.querySelector('blockquote').hidden = true;
    frame.removeAttribute('style');
    if (data.message === 'height') frame.height = Math.min(Math.max(data.value, 200), 1000);
  });
</script>`;

/** Returns the post's markup. It has the listener only if a blockquote leads. */
export function asWordPress(html) {
  const [, quote, frame] = /^(<blockquote>.*?<\/blockquote>)?.*(<iframe.*?><\/iframe>)/s.exec(html);
  const sandboxed = frame
    .replace(/ (style|loading)="[^"]*"/g, '')
    .replace(/src="([^"]+)"/, (_, source) => `sandbox="allow-scripts" src="${source.replace(/%0[AD]/gi, '')}#?secret=x"`);
  if (!quote) return sandboxed;
  return listener + quote + sandboxed.replace('<iframe', '<iframe style="position: absolute; clip: rect(1px, 1px, 1px, 1px)"');
}
