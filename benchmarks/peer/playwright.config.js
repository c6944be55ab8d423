module.exports = {
  fullyParallel: true,
  reporter: "dot",
  use: { baseURL: process.env.SITE, launchOptions: { executablePath: process.env.BROWSER } },
};
