/** Rejects with the server's own message. */
export async function post<State>(
  path: string,
  name: string,
  input: unknown,
): Promise<{ value: unknown; state?: State }> {
  const response = await fetch(path, { method: 'POST', body: JSON.stringify({ name, input }) });
  const { error, ...reply } = await response.json();
  if (error !== undefined) throw new Error(error);
  return reply;
}
