// Apart from the other scripts and in the oldest JavaScript, so that any browser can run it.
// biome-ignore lint/complexity/useArrowFunction: an old browser must be able to read this.
window.playchartSupported = (function () {
  // A module that only declares an empty struct, which needs WebAssembly's garbage collector.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];
  if (window.WebAssembly && window.DecompressionStream && WebAssembly.validate(new Uint8Array(probe))) {
    return true;
  }
  document.getElementById('notice-text').innerHTML =
    'This browser is too old to play this game. Please open it in a current Chrome, Edge, Firefox or Safari.';
  return false;
})();
