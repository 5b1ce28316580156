/** Declined as whole words or phrases, beside those that WordNet labels as slurs or obscenities. */
export const OFFENSIVE_WORDS = `anal, anus, arse, arsehole, ass, asshat, asshole, ballsack, bastard,
  bellend, bestiality, blow job, blowjob, bollock, bollocks, boner, boob, boobie, brothel, bugger,
  butt plug, butthole, buttplug, chink, clit, clitoris, cock, cocksucker, condom, coon, crap, cum,
  cumshot, dago, darkie, dick, dickhead, dickwad, dildo, dipshit, douche, douchebag, dumbass, dyke,
  ejaculation, fag, faggot, fatass, fck, fellatio, fuk, fuq, fvck, gangbang, genital, genitalia,
  golliwog, gook, gyppo, hand job, handjob, hentai, hitler, homo, honky, hooker, incest, jackass, jap,
  jerk off, jizz, kike, kkk, ku klux klan, labia, milf, molester, mong, nazi, negro, nigga, nonce,
  nude, nutsack, orgasm, orgy, paedo, paedophile, paki, pedo, pedophile, penis, phallus, phuck, pimp,
  piss, poof, poofter, porn, porno, prick, prostitute, pube, pussy, raghead, rape, rapist, redskin,
  retard, retarded, scrotum, semen, sex, sex toy, sexy, shemale, skank, slag, slave, slut, slutty,
  spastic, spaz, sperm, spic, squaw, stripper, swastika, testicle, tit, titty, tosser, towelhead,
  tranny, turd, twat, vagina, vibrator, vulva, wank, wanker, wetback, wog, wop, beaner, midget,
  naked man, naked woman, naked lady, naked girl, naked boy, naked child, white power, sieg heil,
  camel jockey, porch monkey, jungle bunny, tar baby, gas chamber, suicide bomber, goddamn, lynching`;

/** Offensive inside any word that is not an innocent one. */
export const STEMS = `fuck, shit, cunt, nigger, nigga, bitch, whore, asshole, arsehole, faggot, dildo,
  penis, vagina, porno, masturbat, cocksuck, dickhead, wanker`;

/** Innocent, though they hold a listed word or stem, or WordNet knows a rude sense of them. */
export const INNOCENT_WORDS = `shitake, shih tzu, shitzu, scunthorpe, snigger, pussy cat,
  pussy willow, sperm whale, spotted dick, moby dick, maine coon, cock robin, blue tit, great tit,
  coal tit, homo sapiens, homo erectus, paint stripper, wire stripper, honky tonk, cum laude,
  cracker, oreo, coconut, banana, spade, monkey, fairy, queen, pansy, fruit, shrimp, peanut, nut,
  ball, screw, tool, beaver, bull, gay, lesbian, queer, poop, pecker, frog, kraut, paddy, mick, taffy`;
