// The designer's page, as journeys and benchmarks drive it.
import { readFile } from "node:fs/promises";

export class Designer {
  constructor(page) {
    this.page = page;
    this.odds = page.getByRole("region", { name: "Odds", includeHidden: true });
    this.yaml = page.getByRole("textbox", { name: "YAML" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab", { name, exact: true }).click();
  }

  /** A field of a hero, a monster or an action. */
  field(owner, label) {
    return this.page.getByRole("group", { name: owner, exact: true }).getByLabel(label, { exact: true }).first();
  }

  choose(label, option) {
    return this.page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  }

  /** All of the text in the YAML tab, which draws only the lines in view. */
  yamlText() {
    return this.page.locator("yaml-editor").evaluate((editor) => editor.value);
  }

  /** Replaces the text in the YAML tab, as a paste would. */
  async fillYaml(text) {
    await this.yaml.press("ControlOrMeta+a");
    await this.yaml.evaluate((content, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      content.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }

  async startFrom(name) {
    await this.button("Open").click();
    await this.button(name).click();
  }

  async openFile(file) {
    await this.button("Open").click();
    await this.page.getByLabel("Open a file").setInputFiles(file);
    await this.page.getByLabel("Open a file").waitFor({ state: "detached" });
  }

  /** Waits until the forecast on show is complete, and of the latest edit. */
  settled() {
    return this.odds.and(this.page.locator("[aria-busy=false]")).waitFor({ state: "attached" });
  }

  /** In percent. */
  async winRate() {
    await this.settled();
    return parseFloat((await this.odds.locator("output").textContent()).replace(/[<>]/, ""));
  }

  /** The text of the file that a button saves. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    return readFile(await download.path(), "utf8");
  }

  async link() {
    await this.button("Share").click();
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  /** Where the middle of each [column, row] of the map is on the screen. */
  async squares(...squares) {
    const map = this.page.getByRole("application", { name: /^Map/ });
    await map.scrollIntoViewIfNeeded();
    const box = await map.boundingBox();
    const side = box.width / Number(await map.evaluate((svg) => svg.style.getPropertyValue("--columns")));
    return squares.map(([x, y]) => ({ x: box.x + (x + 0.5) * side, y: box.y + (y + 0.5) * side }));
  }

  /** Drags across the map, from one [column, row] to another. */
  async drag(...squares) {
    for (const [index, { x, y }] of (await this.squares(...squares)).entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }
}
