// A forecast worker is a second instance of the page's own compiled module, which the page hands
// over in its first message. So the two can never be of different releases.
onmessage = async ({ data: [js, module] }) => {
  try {
    const { default: start, work } = await import(js);
    await start({ module_or_path: module });
    onmessage = ({ data }) => postMessage(work(...data));
    postMessage("ready");
  } catch (error) {
    reportError(error);
  }
};
