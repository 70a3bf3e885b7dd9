// One request to a server. URLs are relative, so the pages also work under a proxy's sub-path.
import { ApiError, UNREACHABLE } from "./api.js";

const CANNOT_REACH = "The server cannot be reached. Try again shortly.";

/** @param {string} [token] */
export const headersFor = (token) => new Headers(token ? { Authorization: `Bearer ${token}` } : {});

/**
 * Throws an ApiError unless the request succeeds and its whole answer arrives.
 * @template T
 * @param {string} url
 * @param {RequestInit} init
 * @param {(response: Response) => Promise<T>} read
 */
export async function send(url, init, read) {
  const response = await fetch(url, init).catch(() => null);
  if (response?.ok)
    return read(response).catch(() => Promise.reject(new ApiError(UNREACHABLE, CANNOT_REACH)));
  const answer = await response?.json().catch(() => null);
  // A 5xx answer that is not JSON is a proxy's error page: it cannot reach the server.
  const status = response && (answer || response.status < 500) ? response.status : UNREACHABLE;
  throw new ApiError(status, answer?.error ?? CANNOT_REACH);
}
