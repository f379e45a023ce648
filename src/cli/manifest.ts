/** Where manifest.xml points until it is given another address. */
export const DEVELOPMENT_URL = "https://localhost:3000/";

/** Office allows 2,048 characters for an address, and the names of our files need some of them. */
const LONGEST_BASE_URL = 2000;

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** The address of the folder that holds the built site, tidied and ending in a slash. A bad one is refused. */
export function baseUrlOf(typed: string): string {
  const refuse = (reason: string): Error => new Error(`"${typed.slice(0, 200)}" cannot be Reeve's address: ${reason}`);
  if (!URL.canParse(typed)) throw refuse("give a whole one, such as https://example.org/reeve/.");
  const url = new URL(typed);
  if (url.protocol !== "https:" && !(url.protocol === "http:" && LOOPBACK.includes(url.hostname)))
    throw refuse("Excel loads add-ins only from https:// addresses.");
  if (url.username || url.password)
    throw new Error("Reeve's address cannot hold a user name or password: everyone with the manifest would see it.");
  if (/[?#]/.test(url.href)) throw refuse("it must name a folder, with no ? or # part.");
  if (/\.(html?|xml)$/i.test(url.pathname)) throw refuse("it names a file. Give the folder that holds it.");
  if (url.href.length > LONGEST_BASE_URL) throw refuse(`it is longer than ${LONGEST_BASE_URL} characters.`);
  return url.href.replace(/\/*$/, "/");
}

/** The text of manifest.xml for a copy of Reeve that is hosted at `baseUrl`. */
export function manifestFor(template: string, baseUrl: string): string {
  if (!template.includes(DEVELOPMENT_URL)) throw new Error(`The manifest template does not name ${DEVELOPMENT_URL}.`);
  const escaped = baseUrlOf(baseUrl).replace(/[&<>"']/g, (mark) =>
    mark === "&" ? "&amp;" : `&#${mark.charCodeAt(0)};`,
  );
  return template.split(DEVELOPMENT_URL).join(escaped);
}
