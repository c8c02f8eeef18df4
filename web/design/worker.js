// A forecast worker is a second instance of the page's own compiled module, which the page hands
// over in its first message. So the two can never be of different releases.
/** @param {MessageEvent<[string, WebAssembly.Module]>} message */
onmessage = async ({ data: [js, module] }) => {
  try {
    const { default: start, work } = await import(js);
    await start({ module_or_path: module });
    onmessage = (/** @type {MessageEvent<[string, number, number, number]>} */ { data }) => {
      const began = performance.now();
      postMessage([work(...data), performance.now() - began]);
    };
    postMessage("ready");
  } catch (error) {
    reportError(error);
  }
};
