// Added to the pages by `./x dev`: reloads once the server has a newer build.
/** @type {string | undefined} */
let loadedBuild;
setInterval(async () => {
  const reply = await fetch("/build.txt", { cache: "no-store" }).catch(() => undefined);
  if (!reply?.ok) return;
  const build = await reply.text();
  loadedBuild ??= build;
  if (build !== loadedBuild) location.reload();
}, 500);
