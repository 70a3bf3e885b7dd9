// The page as clubs serve it: behind a TLS proxy, or over plain HTTP under a name.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  browserTest,
  button,
  findProgram,
  play,
  seatFriends,
  seeText,
  startMatch,
} from "./browser.js";
import { freePort, untilListening } from "./server.js";

/** With the very block that the manual gives. */
async function startNginx(folder, port, upstream) {
  const [block] = /^location \/ \{[^}]+\}/m.exec(readFileSync("../docs/hosting.md", "utf8"));
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=club.test -keyout key -out cert";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${folder};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {}
     http { access_log off; ${paths.join(" ")}
       server { listen 127.0.0.1:${port} ssl; ssl_certificate cert; ssl_certificate_key key;
         ${block.replace("http://127.0.0.1:8080", upstream)} } }`,
  );
  const nginx = spawn(findProgram("nginx"), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], {
    stdio: "inherit",
  });
  await untilListening(port);
  return nginx;
}

browserTest("a whole game through nginx with TLS", async ({ server, visit }) => {
  const [folder, port] = [mkdtempSync(join(tmpdir(), "underboss-")), await freePort()];
  const origin = `https://club.test:${port}`;
  await server.kill();
  await server.start("--origin", origin, "--scenario", "quick");
  const nginx = await startNginx(folder, port, server.url);
  try {
    const pages = await seatFriends((url = origin) => visit(url, { ignoreHTTPSErrors: true }));
    const { weeks } = JSON.parse(readFileSync("../scenarios/quick.json", "utf8")).rules;
    for (let ply = 0; ply < 2 * weeks; ply++) await play(pages[ply % 2], ply, "rest");
    for (const page of pages) await seeText(page, /wins \d+ to \d+/);
    assert.ok(pages[1].url().startsWith(origin));
    await Promise.all(pages.map((page) => page.close()));
  } finally {
    nginx.kill();
    await once(nginx, "exit");
    rmSync(folder, { recursive: true });
  }
});

browserTest(
  "a link is copied on a page that is not a secure context",
  async ({ server, visit }) => {
    const origin = server.url.replace("127.0.0.1", "club.test");
    await server.kill();
    await server.start("--origin", origin);
    const page = await visit(origin);
    assert.equal(await page.evaluate(() => isSecureContext), false);
    await startMatch(page, "Play a friend");
    await button(page, "Get the link").click();
    const invitation = await page.getByLabel("Invitation").inputValue();
    await button(page, "Copy").first().click();
    await button(page, "Copied").waitFor();
    await page.goto(origin);
    await page.getByLabel("Your name").fill("");
    await page.keyboard.press("Control+V");
    assert.equal(await page.getByLabel("Your name").inputValue(), invitation);
  },
);
