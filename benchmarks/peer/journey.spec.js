// The twin of ../journey.yaml.
const { test, expect } = require("@playwright/test");

for (let number = 1; number <= Number(process.env.JOURNEYS); number++) {
  test(`journey ${number}`, async ({ page }) => {
    const shows = (text) => expect(page.getByText(text)).toBeVisible();
    await page.goto("/login");
    await page.getByLabel("Email").fill("ada@example.test");
    await page.getByLabel("Password").fill("open-sesame-42");
    await page.getByRole("button", { name: "Sign in" }).click();
    await shows("Welcome, Ada");
    await page.getByLabel("New task").fill("Bake bread");
    await page.getByRole("button", { name: "Add" }).click();
    await shows("4 left to do");
    await page.getByRole("row", { name: "Water the plants" }).getByRole("checkbox").check();
    await shows("3 left to do");
    await page.getByRole("button", { name: "Sign out" }).click();
    await shows("A calm place");
  });
}
