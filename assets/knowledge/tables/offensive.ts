/** Declined as whole words or phrases, beside those that WordNet labels as slurs or obscenities. */
export const OFFENSIVE_WORDS = `anal, anus, arse, arsehole, arsewipe, ass, asshat, asshole,
  asslicker, asswipe, azz, ballsack, bastard, beaner, bellend, bestiality, beyotch, biatch,
  blow job, blowjob, bollock, bollocks, boner, boob, boobie, brothel, bugger, butt plug, butthole,
  buttplug, caffer, caffre, camel jockey, chinaman, ching chong, chink, clit, clitoris, cocaine,
  cock, cocksucker, condom, coolie, coon, crap, cripple, cum, cumshot, dago, darkie, dick,
  dickhead, dickwad, dildo, dipshit, douche, douchebag, dumbass, dyke, ejaculation, erection, fag,
  faggot, fagot, fatass, fck, fcuk, fellatio, fetish, fuc, fuk, fuq, fvck, gangbang, gas chamber,
  genital, genitalia, goddamn, golliwog, gook, gyppo, half breed, half caste, hand job, handjob,
  hardon, heil, hentai, heroin, hitler, homo, honkey, honkie, honky, hooker, incest, injun,
  jackass, jap, jerk off, jizz, jungle bunny, kaffir, kafir, kike, kkk, ku klux klan, labia,
  lynching, meth, midget, milf, molester, mong, mongoloid, mulatto, muzzie, naked boy,
  naked child, naked girl, naked lady, naked man, naked woman, nance, nazi, negro, neonazi, niga,
  nigga, nonce, nude, nutsack, orgasm, orgasmic, orgy, paedo, paedophile, paki, papist, pedo,
  pedophile, penis, phallus, phuck, pikey, pimp, piss, poof, poofter, poove, porch monkey, porn,
  porno, prick, prostitute, pube, pussy, putz, raghead, rape, rapist, redskin, retard, retarded,
  rimjob, sambo, scrotum, scumbag, semen, sex, sex toy, sexy, shat, shegetz, shemale, shiksa,
  shikse, sieg heil, skank, slag, slave, slut, slutty, smegma, sodomy, spastic, spaz, sperm, spic,
  spunk, squaw, street arab, stripper, suicide bomber, swastika, tar baby, tard, testicle,
  threesome, tit, titty, tosser, towelhead, tranny, turd, twat, vagina, vibrator, vulva, wank,
  wanker, wetback, white power, white trash, whitey, wog, wop`;

/** Offensive inside any word that is not an innocent one. */
export const STEMS = `arsehole, asshole, bitch, cocksuck, cunt, dickhead, dildo, faggot, fuck,
  masturbat, nigga, nigger, penis, porno, shit, vagina, wanker, whore`;

/** Innocent, though they hold a listed word or stem, or WordNet knows a rude sense of them. */
export const INNOCENT_WORDS = `blue tit, coal tit, cock a doodle, cock a doodle doo,
  cock a leekie, cock robin, cum laude, cushitic, greaser, great tit, homo erectus, homo sapiens,
  honky tonk, maine coon, mickey, mishit, moby dick, niggard, niggardly, paint stripper, peeing,
  pussy cat, pussy willow, rape seed, rapeseed, screwing, scunthorpe, shih tzu, shitake, shitzu,
  slag heap, snigger, sperm whale, spick and span, spotted dick, wire stripper`;

/** Listed words that are innocent in the name of an animal. */
export const IN_SPECIES_NAMES = 'ass, jackass, cock, tit, sperm, homo';
