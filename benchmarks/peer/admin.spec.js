// The twin of ../admin.yaml.
const { test, expect } = require("@playwright/test");

for (let number = 1; number <= Number(process.env.JOURNEYS); number++) {
  test(`journey ${number}`, async ({ page }) => {
    const shows = (text) => expect(page.getByText(text).first()).toBeVisible();
    const follow = (name) => page.getByRole("link", { name, exact: true }).click();
    await page.goto("/admin/");
    await page.getByLabel("Username").fill("keeper");
    await page.getByLabel("Password").fill("open-sesame-42");
    await page.getByRole("button", { name: "Log in" }).click();
    await follow("Users");
    await shows("31 users");
    await page.getByRole("textbox", { name: "Search" }).fill("member17");
    await page.keyboard.press("Enter");
    await shows("1 result");
    await follow("member17");
    await shows("Personal info");
    await follow("Groups");
    await shows("0 groups");
    await page.getByRole("button", { name: "Log out" }).click();
    await shows("Log in again");
  });
}
