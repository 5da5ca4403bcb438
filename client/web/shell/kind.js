// Says which of the two pages the address asks for.

export const IS_SHARED_SCREEN = /^\/screen\/?$/i.test(location.pathname);
