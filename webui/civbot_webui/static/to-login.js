// Goes on to the login, which then returns to the whole of this address.
const { pathname, search, hash } = location;
location.replace(`/login?${new URLSearchParams({ next: pathname + search + hash })}`);
