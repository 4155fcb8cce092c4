// Serves the built site for `./x run`.

import { serve } from "./server.js";

const port = Number(process.env.PORT ?? 8080);

const { url } = await serve({ base: "/", port, relays: "shipped" }).catch((error) => {
  if (error.code !== "EADDRINUSE") throw error;
  console.error(`Port ${port} is taken. Choose another with PORT=${port + 1} ./x run`);
  process.exit(1);
});
console.log(`Chuhe is at ${url}`);
